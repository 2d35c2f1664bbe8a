#include "base/budget.hpp"

#include <rapidcheck.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>

#include "support/catch.hpp"

using namespace rolecall;

namespace {

struct Purchase {
    Nanodollars most;
    Nanodollars billed;
    bool is_lost;
};

struct Shop {
    Halt halt;
    Budget budget;
    Nanodollars billed = 0;
    int finished = 0;
    int stopped = 0;

    explicit Shop(Nanodollars limit) : budget(limit, halt) {}

    Task<> converse(std::string id, Nanodollars set_aside, std::vector<Purchase> purchases) {
        co_await budget.open_account(id, set_aside);
        const OnExit close([&] { budget.close_account(id); });
        for (const auto& purchase : purchases) {
            Budget::Hold hold = co_await budget.hold(id, purchase.most);
            co_await sleep_until(Clock::now(), halt);
            billed += purchase.billed;
            if (!purchase.is_lost) {
                hold.settle(purchase.billed);
            }
        }
    }

    void run(Nanodollars set_aside, const std::vector<std::vector<Purchase>>& conversations) {
        boost::asio::io_context io;
        int id = 0;
        for (const auto& purchases : conversations) {
            co_spawn(io, converse(std::to_string(++id), set_aside, purchases),
                     [this](const std::exception_ptr& error) { ++(error ? stopped : finished); });
        }
        io.poll();
    }
};

}  // namespace

TEST_CASE("money goes to finishing CVs, not to starting them all") {
    Shop shop(100);
    shop.run(35, std::vector(20, std::vector<Purchase>(3, {15, 10, false})));
    CHECK(shop.finished == 3);
    CHECK(shop.stopped == 17);
    CHECK(shop.budget.spent() == 90);
}

TEST_CASE("no order of requests overshoots the budget or waits for ever") {
    const bool holds = rc::check([] {
        std::vector<std::vector<Purchase>> conversations(*rc::gen::inRange(1, 12));
        for (auto& purchases : conversations) {
            for (int turn = *rc::gen::inRange(1, 5); turn > 0; --turn) {
                const int most = *rc::gen::inRange(1, 40);
                purchases.push_back({most, *rc::gen::inRange(0, most + 1), *rc::gen::element(false, false, true)});
            }
        }
        const int limit = *rc::gen::inRange(0, 300);
        Shop shop(limit);
        shop.run(*rc::gen::inRange(0, 60), conversations);
        RC_ASSERT(shop.billed <= limit);
        RC_ASSERT(shop.finished + shop.stopped == static_cast<int>(conversations.size()));
    });
    CHECK(holds);
}
