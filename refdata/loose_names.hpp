// A public list files under an entry whatever may lead there: "finance director" under airport director, "TensorFlow"
// under computer vision. Such a name finds a candidate, and is no identity.
#pragma once

#include "refdata/catalogue.hpp"

namespace rolecall::refdata {

/// Of a title or skill. An alias is loose unless it restates the entry's name.
bool is_loose_name(Catalogue& catalogue, ReferenceKind kind, const Filed& name);

}  // namespace rolecall::refdata
