// The outside services that a run was asked to use, set up from the command line, the config and the environment.
#pragma once

#include <boost/asio/any_io_executor.hpp>
#include <memory>
#include <optional>
#include <string>

#include "pipeline/read_cv.hpp"
#include "store/workspace.hpp"

namespace rolecall {

/// What the command line asked for. The workspace's config fills in the rest.
struct ServiceRequest {
    std::optional<std::string> model{};
    std::optional<std::string> prompts_folder{};
    bool enrich = false;
    std::optional<std::string> enrich_from{};
    std::optional<int> concurrency{};
    std::optional<Nanodollars> budget{};
    bool redact = false;
    bool batch_api = false;
};

/// What reading a CV is likely to cost, before anything is sent.
struct Estimate {
    Cost model = 0;
    Cost enrichment = 0;
};

class Services {
public:
    /// Sends nothing. Throws Error for a request that cannot be met. Everything runs on `executor`, on one thread.
    Services(const ServiceRequest& request, const Workspace& workspace, const boost::asio::any_io_executor& executor);
    ~Services();

    /// Throws Error where a key is missing. A dry run needs none.
    void require_keys() const;

    /// "claude" or a model's id; empty for the built-in reader.
    const std::optional<std::string>& model() const;
    bool enriches() const;
    std::optional<Nanodollars> budget() const;

    ReadingContext context(Names& names);

    /// How many CVs should be in `read_cv` at once.
    int concurrency() const;

    Estimate estimate(const Document& document) const;
    /// For a CV that has not been parsed yet.
    Estimate usual_estimate() const;
    Cost spent() const;

    /// Makes every waiting and later request throw RunStopped with this reason.
    void stop(const std::string& reason);

    /// Closes idle connections and timers, so that the executor runs out of work.
    void close();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rolecall
