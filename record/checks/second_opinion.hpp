// The built-in reading, held against a model's. The checks prove that a value stands in the right lines; only a second
// reader can see that it is half a title, or that the employer and the title have changed spots.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "record/checks/check.hpp"

namespace rolecall {

struct Agreement {
    int agreed = 0;
    int differed = 0;
};

struct SecondOpinion {
    std::map<std::string, Agreement> by_field;
    std::vector<Flag> flags;  ///< Each `role` is an index into the model's roles.
};

SecondOpinion compare_readings(const Reading& model, const Reading& built_in, const CvText& cv);

}  // namespace rolecall
