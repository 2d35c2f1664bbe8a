#define CATCH_CONFIG_RUNNER
#include <cstdlib>

#include "support/catch.hpp"

int main(int argc, char** argv) {
    // Property tests are seeded, unless the caller wants to explore.
    setenv("RC_PARAMS", "seed=1", 0);
    return Catch::Session().run(argc, argv);
}
