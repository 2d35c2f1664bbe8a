#include "pipeline/batch/erasure.hpp"

#include "support/catch.hpp"

namespace rolecall {

TEST_CASE("an address is found in a sentence, but not inside a longer address") {
    for (const auto* text : {"ann@x.co", "Write to ANN@X.CO.", "mailto:ann@x.co?subject=", "<ann@x.co>, or ring"}) {
        CHECK(has_address(text, "ann@x.co"));
    }
    for (const auto* text : {"joann@x.co", "jo.ann@x.co", "ann@x.com", "ann@x.co.uk", "ann@xzco"}) {
        CHECK_FALSE(has_address(text, "ann@x.co"));
    }
}

}  // namespace rolecall
