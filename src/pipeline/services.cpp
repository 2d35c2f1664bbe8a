#include "pipeline/services.hpp"

#include "base/error.hpp"

namespace rolecall {

struct Services::State {
    ServiceRequest request;
    Prompts prompts;
};

Services::Services(const ServiceRequest& request, const Workspace& /*workspace*/,
                   const boost::asio::any_io_executor& /*executor*/)
    : state_(std::make_unique<State>(
          State{request, request.prompts_folder ? load_prompts(*request.prompts_folder) : built_in_prompts()})) {
    if (request.model || request.enrich || request.enrich_from) {
        throw Error("this build reads CVs offline only.");
    }
}

Services::~Services() = default;

void Services::require_keys() const {}

const std::optional<std::string>& Services::model() const {
    return state_->request.model;
}

bool Services::enriches() const {
    return state_->request.enrich;
}

std::optional<Nanodollars> Services::budget() const {
    return state_->request.budget;
}

ReadingContext Services::context(Names& names) {
    return {state_->prompts, names};
}

int Services::concurrency() const {
    return state_->request.concurrency.value_or(32);
}

Estimate Services::estimate(const Document& /*document*/) const {
    return {};
}

Estimate Services::usual_estimate() const {
    return {};
}

Cost Services::spent() const {
    return 0;
}

std::vector<std::string> Services::notices() const {
    return {};
}

void Services::gather_while(std::function<bool()> /*more_coming*/) {}

void Services::done_with(const std::string& /*record_id*/) const {}

void Services::stop(const std::string& /*reason*/) {}

void Services::close() {}

}  // namespace rolecall
