// The programs and data that parsing needs besides rolecall itself, and where they are.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/enum_names.hpp"

namespace rolecall {

/// Separate programs, as loading Tesseract's libraries takes longer than reading a whole text PDF.
BOOST_DEFINE_ENUM_CLASS(Worker, markup, office, pdf, ocr, mail)

inline constexpr auto default_ocr_languages =
    std::to_array<std::string_view>({"eng", "deu", "fra", "spa", "ita", "nld", "pol", "por", "tur"});

/// Tesseract's model of all Latin letters. It is slow, and reads only the names whose accents another has missed.
inline constexpr std::string_view latin_script = "Latin";

/// Something that is not installed.
struct Missing {
    std::string what;    ///< "LibreOffice (for DOC, RTF and ODT files)"
    std::string remedy;  ///< "install the package libreoffice-writer"

    std::string message() const { return what + " is missing: " + remedy + "."; }
};

/// Beside the running program, or in ../libexec/rolecall.
std::optional<std::filesystem::path> find_worker(Worker worker);
std::optional<std::filesystem::path> find_libreoffice();

/// The folder with this language's data: $TESSDATA_PREFIX, or where the distribution keeps it.
std::optional<std::filesystem::path> find_ocr_data(std::string_view language);

Missing missing_worker(Worker worker);
Missing missing_libreoffice();
Missing missing_ocr_data(std::string_view language);

/// For `doctor`. Empty where every format can be read.
std::vector<Missing> missing_for_parsing();

}  // namespace rolecall
