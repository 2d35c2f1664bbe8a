#include <rapidcheck.h>

#include "agent/models/hosts/aws_credentials.hpp"
#include "agent/models/hosts/host.hpp"
#include "support/catch.hpp"

using namespace rolecall;
using namespace rolecall::claude;
using namespace std::chrono_literals;

TEST_CASE("a cloud's credential goes over TLS, or stays on this machine") {
    const auto is_private = [](std::string_view text) { return is_private_channel(http::parse_url(text).value()); };
    CHECK(is_private("https://gateway.example"));
    CHECK(is_private("http://127.0.0.1:8080"));
    CHECK_FALSE(is_private("http://gateway.example"));
    CHECK_FALSE(is_private("http://localhost.example"));
}

TEST_CASE("a credential is renewed within its life, and five minutes early at most") {
    const http::SystemTime now(1000h);
    CHECK(renewal_time(now, now + 1h) == now + 55min);
    CHECK(rc::check([&] {
        const auto expires = now + std::chrono::seconds(*rc::gen::inRange(1, 100'000));
        const auto due = renewal_time(now, expires);
        RC_ASSERT((now < due && due < expires && expires - due <= 5min));
    }));
}

TEST_CASE("an error loses the credential, however it is escaped") {
    const Credential keys{"the+secret/key", "AKIDEXAMPLE", "a/session=token"};
    CHECK(without_credential(R"({"message": "a\/session\u003dtoken of AKIDEXAMPLE"})", keys) ==
          R"({"message":"[key] of [key]"})");
    CHECK(without_credential("<p>the%2Bsecret%2Fkey</p>", keys) == "<p>[key]</p>");
}

TEST_CASE("a profile is read as AWS's tools read it") {
    const std::string_view text =
        "[profile other]\nregion = us-east-1\n\n[profile  \"hr team\"] # ours\r\n  Region=eu-west-1\r\n"
        "  s3 =\n    region = nested\n  # output = json\n  credential_process = sign --as a=b#c\n[default]\nx = 1";
    CHECK(ini_section(text, "profile hr team") ==
          IniSection{{"region", "eu-west-1"}, {"s3", ""}, {"credential_process", "sign --as a=b#c"}});
    CHECK(ini_section(text, "hr team").empty());
}

TEST_CASE("a model takes its host's id, features and prices") {
    Host host{.is_regional = true, .routing_prefix = "eu."};
    host.settings = {.id_prefix = "vendor.", .lacks = {Feature::strict_tools}, .regional_surcharge = 10};
    host.settings.models["claude-b"] = {.id = "arn:mine", .lacks = std::vector<Feature>()};
    const Model a =
        model_at(host, {.id = "claude-a", .prices = Prices{100, 500, 10}, .features = {Feature::strict_tools}});
    CHECK(a.id_at_host == "eu.vendor.claude-a");
    CHECK(a.features.empty());
    CHECK(a.prices->output == 550);
    const Model b = model_at(host, {.id = "claude-b", .features = {Feature::strict_tools}});
    CHECK(b.id_at_host == "arn:mine");
    CHECK(accepts(b, Feature::strict_tools));
    CHECK_FALSE(b.prices);
}
