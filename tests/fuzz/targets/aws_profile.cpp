// AWS's config or credentials file. No credential is fetched, so no command runs.
#include "agent/models/hosts/aws_credentials.hpp"
#include "fuzz/target.hpp"

namespace rolecall::fuzz {
namespace {

const Target aws_profile_target([](std::string_view bytes) {
    const std::string text = decode_text(bytes);
    const auto source =
        claude::aws_keys_from({"hr", claude::ini_section(text, "profile hr"), claude::ini_section(text, "hr")});
    // A key goes into a header.
    require(!source.fixed || claude::is_well_formed(*source.fixed));
});

}  // namespace
}  // namespace rolecall::fuzz
