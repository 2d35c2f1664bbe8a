// What a flag that asks for review is about, and whether a correction has answered it.
#pragma once

#include <string>
#include <vector>

#include "record/record.hpp"

namespace rolecall {

struct FlagSubject {
    std::vector<std::string> fields{};  ///< Of the flag's role, or else of the person. None where it may be any.
    int line = 0;                       ///< 0 where it names none.
    std::string scanned{};              ///< The words that OCR may have misread.
};

FlagSubject subject_of(const Flag& flag, const Record& record);

/// Drops the flags that spoke of values which have been replaced, or of lines that a role now cites.
/// The roles of `earlier` must still be in their places.
void drop_mended_flags(Record& record, const Record& earlier);

/// Such a flag's `role` is only the one whose description has taken the line in.
bool suspects_missed_role(const Flag& flag);

}  // namespace rolecall
