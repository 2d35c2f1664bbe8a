// The lists that layout needs beside the vocabulary's. languages/en.txt says what each one holds.
#pragma once

#include "lexicon/vocabulary.hpp"

namespace rolecall {

BOOST_DEFINE_ENUM_CLASS(LayoutTerm, connective, month, date_filler, no_heading)

}  // namespace rolecall
