// A workspace's config.toml.
#include "pipeline/config.hpp"
#include "fuzz/target.hpp"

namespace rolecall::fuzz {
namespace {

const Target config_target([](std::string_view bytes) {
    const Config config = read_config(as_file(bytes));
    require(!config.offline || !settle_request({.model = "claude"}, config).model);
    const claude::Host host{.is_regional = true, .settings = config.hosts.at(config.host)};
    for (const auto& [id, model] : config.models) {
        const auto prices = claude::model_at(host, model).prices;
        require(!prices || (prices->input >= 0 && prices->output >= 0 && prices->cache_read >= 0));
    }
});

}  // namespace
}  // namespace rolecall::fuzz
