#include "cli/ref.hpp"

namespace rolecall::cli {
namespace {

const Listed ref_command({.name = "ref",
                          .summary = "Load, search and teach the reference data",
                          .examples = {"rolecall ref import organisations companies.csv", "rolecall ref unmatched",
                                       "rolecall ref alias organisations C-1042 'Northgate'"}});

}  // namespace

Option kind_option() {
    return {.name = "KIND",
            .help = "Which reference data",
            .choices = {"organisations", "titles", "skills"},
            .required = true};
}

ReferenceKind chosen_kind(const Arguments& arguments) {
    return enum_named<ReferenceKind>(arguments.text("KIND").value_or("organisations")).value();
}

}  // namespace rolecall::cli
