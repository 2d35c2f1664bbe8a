#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <fstream>

#include "base/error.hpp"
#include "documents/document_json.hpp"
#include "documents/format.hpp"
#include "documents/scratch.hpp"
#include "documents/worker/confine.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

namespace rolecall {
namespace {

/// Runs the test in a confined child, and gives how that ended as waitpid does.
int confined(bool (*test)(const std::string&), const std::string& argument = {}) {
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child == 0) {
        worker::confine({.seconds = 1}, parent);
        _exit(test(argument) ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

constexpr std::string_view one_page = R"(%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 200 300]>> endobj
trailer <</Root 1 0 R>>
)";

TEST_CASE("a confined process cannot make a socket") {
    CHECK(confined([](const std::string&) { return socket(AF_UNIX, SOCK_STREAM, 0) < 0 && errno == EACCES; }) == 0);
    CHECK(confined([](const std::string&) { return socket(AF_INET, SOCK_STREAM, 0) < 0 && errno == EACCES; }) == 0);
}

TEST_CASE("a confined process cannot read the user's files, where the kernel has Landlock") {
    const test::TemporaryFolder folder;
    const auto path = folder.path() / "config.toml";
    std::ofstream(path) << "secret";
    const bool has_landlock = syscall(SYS_landlock_create_ruleset, nullptr, 0, 1) > 0;
    CHECK((confined([](const std::string& name) { return !std::ifstream(name).is_open(); }, path) == 0) ==
          has_landlock);
}

TEST_CASE("a confined process that spins is ended") {
    const int status = confined([](const std::string&) {
        while (getpid() > 0) {
        }
        return true;
    });
    CHECK(WTERMSIG(status) == SIGXCPU);
}

TEST_CASE("a worker past its deadline is a timeout, and a stop is no file's fault") {
    const test::TemporaryFolder folder;
    const auto result = parse_document("{\\rtf1 Ada}", {.scratch = folder.path(), .cpu_seconds = 0});
    CHECK(std::get<ParseFailure>(result).fault == ParseFault::parser_timeout);
    const std::stop_source stop;
    stop.request_stop();
    CHECK_THROWS_AS(parse_document("Ada", {.scratch = folder.path(), .stop = stop.get_token()}), RunStopped);
}

TEST_CASE("a sweep leaves a folder that is in use") {
    const test::TemporaryFolder folder;
    const ScratchFolder used(folder.path());
    std::filesystem::create_directory(folder.path() / "parse-left");
    sweep_scratch(folder.path());
    CHECK(std::filesystem::exists(used.path()));
    CHECK_FALSE(std::filesystem::exists(folder.path() / "parse-left"));
}

TEST_CASE("only a page that exists is rendered") {
    CHECK(format_of(render_page(one_page, 1, 400, {}).value()) == Format::jpeg);
    CHECK_FALSE(render_page(one_page, 2, 400, {}));
    CHECK_FALSE(render_page("Ada", 1, 400, {}));
}

TEST_CASE("a worker's answer is checked before it is believed") {
    const Document document{.route = "text", .lines = {{.text = "Zoë", .runs = {{0, 4, 110}}}}, .pages = {{595, 842}}};
    const json::value sound = to_json(document);
    CHECK(to_json(parse_result_from_json(sound)) == sound);
    const auto [pointer, lie] = GENERATE(table<const char*, json::value>({{"/lines/0/runs/0/1", 9},
                                                                          {"/lines/0/runs/0/1", 3},
                                                                          {"/lines/0/text", "Zo\x1B[2J"},
                                                                          {"/lines/0/page", 2},
                                                                          {"/lines/0/indent", 1'000'000}}));
    json::value answer = sound;
    answer.at_pointer(pointer) = lie;
    CHECK_THROWS(parse_result_from_json(answer));
}

}  // namespace
}  // namespace rolecall
