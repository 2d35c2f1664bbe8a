// The outside services that a run was asked to use, set up from the command line, the config and the environment.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pipeline/read_cv.hpp"
#include "store/workspace.hpp"

namespace rolecall {

class ProfileFile;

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
    std::shared_ptr<const ProfileFile> profile_file{};  ///< `enrich_from`, where it has been read already.
    std::optional<double> min_confidence{};
};

/// What reading a CV is likely to cost, before anything is sent.
struct Estimate {
    Cost model = 0;
    Cost enrichment = 0;
};

class Services {
public:
    /// Sends nothing. Throws Error for a request that cannot be met. For coroutines on one thread, and it must
    /// outlive them.
    Services(const ServiceRequest& request, const Workspace& workspace);
    ~Services();

    /// With the config's settings and the file of profiles, for a later run that should not read them again.
    const ServiceRequest& request() const;

    /// Throws Error where a key is missing. A dry run needs none.
    void require_keys() const;

    /// "claude" or a model's id; empty for the built-in reader.
    const std::optional<std::string>& model() const;
    bool enriches() const;
    /// Names the sources of profiles, a file by its hash; empty without enrichment.
    std::string enrichment() const;
    /// Whether this CV went without a profile for a reason that another run may not meet.
    bool missed_enrichment(const std::string& record_id) const;
    std::optional<Nanodollars> budget() const;

    ReadingContext context(Names& names);

    /// A conversation with the first model about a text that is no CV. Needs a `model`. The arguments must outlive it.
    std::unique_ptr<Reader> reader_for(const std::string& system, const std::string& opening,
                                       std::span<const ToolDefinition> tools, std::size_t text_bytes, Trace& trace);

    /// How many CVs should be in `read_cv` at once.
    int concurrency() const;

    Estimate estimate(const Document& document) const;
    /// For a CV that has not been parsed yet.
    Estimate usual_estimate() const;
    Cost spent() const;
    /// What counts against the budget: that, and the most that lost answers may have cost.
    Nanodollars budget_used() const;

    /// What the user should hear at the end of a run: that the config overrode a flag, or why enrichment ended.
    std::vector<std::string> notices() const;

    /// `more_coming` says whether CVs are being parsed that will enter `read_cv` without another leaving it.
    /// A Message Batch waits for them.
    void gather_while(std::function<bool()> more_coming);

    /// Call once a CV's record is stored: drops what was kept to resume its conversations.
    void done_with(const std::string& record_id) const;

    /// Makes every waiting and later request throw RunStopped with this reason.
    void stop(const std::string& reason);

    /// Closes the connections that were kept alive.
    void close();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace rolecall
