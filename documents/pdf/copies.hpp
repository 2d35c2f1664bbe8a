// Altered copies of a PDF. Poppler's stable interface has no options, so it is given the file that it reads well.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "documents/pdf/qpdf.hpp"

namespace rolecall::pdf {

/// Operators to add to the contents of pages and forms, each at a byte of them.
using Insertions = std::map<QPDFObjGen, std::set<std::pair<std::size_t, std::string>>>;

class Copier {
public:
    explicit Copier(QPDF& file) : file_(&file) {}

    /// Each copy's insertions are made in the contents as they first were.
    std::string copy_with(const Insertions& insertions);

private:
    QPDF* file_;
    std::map<QPDFObjGen, std::string> originals_;
    std::size_t unpacked_ = 0;
};

/// With each page's contents this many times less high, from its top. Poppler parts words at a gap of a tenth of their
/// height, so it then finds narrower ones.
std::string flattened_copy(std::string_view bytes, double times);

struct Portfolio {
    std::string pages;  ///< One PDF of all the PDFs in it.
    int other_files = 0;
};

/// Empty for an ordinary PDF. Throws a ParseError for a portfolio without a PDF that opens.
std::optional<Portfolio> portfolio_of(QPDF& file);

}  // namespace rolecall::pdf
