// What the words of a span show it to be, other than a title or an employer.
#pragma once

#include "reader/spans/spans.hpp"

namespace rolecall::builtin {

bool has_legal_form(const Span& span);
bool is_self_employment(const Span& span);
/// "Contract", "Part-time", "Volunteer".
bool is_type(const Span& span);
bool is_region(const Span& span);
bool is_place(const Span& span);
/// "Part-time", "3 years 2 months", a web address: what entries hold that is no name.
bool is_remark(const Span& span);
/// "Earlier career", "Key achievements".
bool is_subheading(const Span& span);
bool is_career_break(const Span& span);
bool is_degree(const Span& span);
/// "Marketing", "Finance Department".
bool is_department(const Span& span);
/// "Financial Crime Advisory", "Store Tools": it opens with a field, and nothing marks it as a firm or a school.
bool is_line_of_work(const Span& span);
/// "Centre for Limnology" before ", University of Leeds".
bool is_part_of(const Span& span, const Span& next);
/// "Marketing and Communications" after a comma: the rest of a list.
bool ends_list(const Span& span);
/// With no legal form, and no employer that the vocabulary knows.
bool is_one_word_after_comma(const Span& span);

}  // namespace rolecall::builtin
