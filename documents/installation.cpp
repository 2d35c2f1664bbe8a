#include "documents/installation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/environment.hpp"
#include "base/text.hpp"

namespace rolecall {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> folder_with(const fs::path& name, const std::vector<fs::path>& folders) {
    std::error_code unreadable;
    const auto found = std::ranges::find_if(
        folders, [&](const fs::path& folder) { return folder.is_absolute() && fs::exists(folder / name, unreadable); });
    return found == folders.end() ? std::nullopt : std::optional(*found);
}

std::string file_name(Worker worker) {
    return fmt::format("rolecall-{}", name_of(worker));
}

}  // namespace

std::optional<fs::path> find_worker(Worker worker) {
    const auto own = fs::read_symlink("/proc/self/exe").parent_path();
    const auto folder = folder_with(file_name(worker), {own, own.parent_path() / "libexec/rolecall"});
    return folder ? std::optional(*folder / file_name(worker)) : std::nullopt;
}

std::optional<fs::path> find_libreoffice() {
    const auto path = split(environment_variable("PATH"), ':');
    const auto folder = folder_with("soffice", {path.begin(), path.end()});
    if (!folder) {
        return std::nullopt;
    }
    // The launcher is there without Writer too.
    const auto program = fs::canonical(*folder / "soffice");
    return fs::exists(program.parent_path() / "libswlo.so") ? std::optional(program) : std::nullopt;
}

std::optional<fs::path> find_ocr_data(std::string_view language) {
    const auto name = fmt::format("{}.traineddata", language);
    if (const auto chosen = environment_variable("TESSDATA_PREFIX"); !chosen.empty()) {
        return folder_with(name, {fs::absolute(chosen)});
    }
    return folder_with(name,
                       {"/usr/share/tesseract-ocr/5/tessdata", "/usr/share/tessdata", "/usr/local/share/tessdata"});
}

Missing missing_worker(Worker worker) {
    return {fmt::format("The program {}", file_name(worker)),
            "keep it beside rolecall or in ../libexec/rolecall, where `cmake --install` puts it"};
}

Missing missing_libreoffice() {
    return {"LibreOffice (for DOC, RTF and ODT files)", "install the package libreoffice-writer"};
}

Missing missing_ocr_data(std::string_view language) {
    std::string package(language == latin_script ? "script-latn" : language);
    std::ranges::replace(package, '_', '-');
    return {fmt::format("The OCR language \"{}\"", language),
            fmt::format("install the package tesseract-ocr-{}", package)};
}

std::vector<Missing> missing_for_parsing() {
    std::vector<Missing> missing;
    for (const auto worker : {Worker::markup, Worker::office, Worker::pdf, Worker::ocr, Worker::mail}) {
        if (!find_worker(worker)) {
            missing.push_back(missing_worker(worker));
        }
    }
    for (const auto language : default_ocr_languages) {
        if (!find_ocr_data(language)) {
            missing.push_back(missing_ocr_data(language));
        }
    }
    if (!find_ocr_data(latin_script)) {
        missing.push_back(missing_ocr_data(latin_script));
    }
    if (!find_libreoffice()) {
        missing.push_back(missing_libreoffice());
    }
    return missing;
}

}  // namespace rolecall
