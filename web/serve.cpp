#include "web/serve.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>

#include "base/text.hpp"
#include "web/api.hpp"
#include "web/guard.hpp"
#include "web/uploads.hpp"

namespace rolecall::web {
namespace {

const Fields media_types{{".html", "text/html; charset=utf-8"},
                         {".js", "text/javascript; charset=utf-8"},
                         {".css", "text/css; charset=utf-8"},
                         {".svg", "image/svg+xml"}};

Response page_file(const std::string& name, int status = 200) {
    const auto files = web_pages();
    const auto file = std::ranges::find(files, name, &EmbeddedFile::name);
    const auto type = field(media_types, std::filesystem::path(name).extension().string());
    if (file == files.end() || type.empty()) {
        throw HttpError(404, "not_found", "There is no page at this address.");
    }
    return {status, type, std::string(file->bytes)};
}

Response answer_page(const Request& request, const Text& cookie) {
    if (!cookie) {
        return page_file("locked.html", 401);
    }
    if (request.method != "GET") {
        throw HttpError(405, "wrong_method", "Pages take only GET.");
    }
    if (!request.path.empty()) {
        return page_file(fmt::format("{}", fmt::join(request.path, "/")));
    }
    Response response = page_file("index.html");
    response.headers["Set-Cookie"] = *cookie;
    return response;
}

Response answer(const Request& request, const Guard& guard, const Served& served) {
    guard.require_own_origin(request);
    try {
        // Read for each request, so that a token is revoked at once.
        const auto tokens = reviewer_tokens(served.store());
        if (request.path.empty() || request.path.front() != "api") {
            return answer_page(request, guard.page_cookie(request, tokens));
        }
        const auto caller = guard.caller_of(request, tokens);
        if (!caller) {
            throw HttpError(
                401, "wrong_token",
                "The token is missing, out of date or revoked. Open the address that rolecall serve printed, "
                "or send a token as \"Authorization: Bearer TOKEN\".");
        }
        return answer_api(request, *caller, served);
    } catch (const HttpError&) {
        throw;
    } catch (const std::exception& error) {
        fmt::print(stderr, "rolecall: {}\n", printable(error.what()));
        throw HttpError(500, "server_error", fmt::format("The server failed: {}", error.what()));
    }
}

}  // namespace

void serve(const Workspace& workspace, ServeOptions options, const std::function<void(const Server&)>& listening) {
    options.server.headers = security_headers();
    Server server(options.server);
    options.allowed_hosts.push_back(server.authority());
    const Guard guard(options.token, options.allowed_hosts);
    // Opened now, so that a damaged or newer workspace is refused at the start.
    Store store(workspace);
    Reference reference(workspace.reference_file());
    RecordIndex index;
    index.read(store, [](const auto& /*entries*/) {});
    NameIndexes names;
    // This takes seconds in a large workspace, and only the curation's requests have to wait for it.
    const auto counting = std::async(std::launch::async, [&] {
        for (const auto kind : reference_kinds) {
            names[kind].unlinked(store, reference, 0);
        }
    });
    Uploads uploads(workspace, options.batch, options.most_upload_bytes);
    listening(server);
    server.run([&](const Request& request) { return answer(request, guard, {workspace, uploads, index, names}); },
               [&] { uploads.stop(); });
    counting.wait();
}

}  // namespace rolecall::web
