#include "documents/office/libreoffice.hpp"

#include <re2/re2.h>
#include <unistd.h>

#define LOK_USE_UNSTABLE_API
#include <LibreOfficeKit/LibreOfficeKit.hxx>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "base/files.hpp"
#include "documents/format.hpp"
#include "documents/installation.hpp"
#include "documents/parse_error.hpp"
#include "documents/warm_worker.hpp"

namespace rolecall::office {
namespace {

namespace fs = std::filesystem;

/// LibreOffice settles its paths as it starts. Under this one, those of each fork lead to that fork's own folder.
constexpr const char* own_folder = "/proc/self/cwd";

/// Nothing else can end a worker that hangs before it takes a job.
constexpr unsigned most_seconds_to_start = 120;

/// A profile that is new, or of an older version, costs half a second of graphics tests. Plain text and HTML are what
/// it takes a damaged file for.
constexpr std::string_view settings = R"(<?xml version="1.0"?>
<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/Product"><prop oor:name="ooSetupLastVersion"><value>999.0</value></prop></item>
<item oor:path="/org.openoffice.Setup/Office"><prop oor:name="ooSetupInstCompleted"><value>true</value></prop></item>
<item oor:path="/org.openoffice.TypeDetection.Types/Types"><node oor:name="generic_Text" oor:op="remove"/></item>
<item oor:path="/org.openoffice.TypeDetection.Types/Types"><node oor:name="generic_HTML" oor:op="remove"/></item>
</oor:items>)";

constexpr std::string_view sample = R"({\rtf1{\header Ada\par}{\b Work}\par{\*\pn\pnlvlblt{\pntxtb\bullet}}Caf\'e9\par
\pard\trowd\cellx2000\cellx6000\intbl 2020\cell Clerk\cell\row\pard\par})";

std::string url_of(std::string_view name) {
    return fmt::format("file://{}/{}", own_folder, name);
}

void configure() {
    append_to_file("settings.xcu", settings);
    // The star keeps the settings from being written back, which takes a thread.
    const auto layers =
        "xcsxcu:${BRAND_BASE_DIR}/share/registry res:${BRAND_BASE_DIR}/share/registry user:*" + url_of("settings.xcu");
    setenv("CONFIGURATION_LAYERS", layers.c_str(), 1);
    setenv("SAL_LOK_OPTIONS", "unipoll", 1);  // Its main loop runs on the caller's thread.
    setenv("LANG", "C.UTF-8", 1);
    setenv("HOME", own_folder, 1);
    setenv("TMPDIR", own_folder, 1);
}

/// LibreOffice tries the filter that a file's name suggests first.
std::string_view name_for(std::string_view bytes) {
    switch (format_of(bytes)) {
        case Format::ole:
            return "cv.doc";
        case Format::rtf:
            return "cv.rtf";
        case Format::zip:
            return "cv.odt";
        default:
            return "cv.xml";
    }
}

/// The filter for Word 2003 XML shows hidden text as any other. Struck out, it is left out and flagged all the same.
std::string with_hidden_text_struck(std::string xml) {
    // It takes either mark to be on, whatever its value.
    RE2::GlobalReplace(&xml, R"re(<([\w.-]+:)?(vanish|strike)\s+[\w.-]+:val=["'](off|false|0)["']\s*/>)re", "");
    RE2::GlobalReplace(&xml, R"((</?(?:[\w.-]+:)?)vanish\b)", R"(\1strike)");
    return xml;
}

}  // namespace

LibreOffice::LibreOffice() = default;
LibreOffice::~LibreOffice() = default;

void LibreOffice::run(const std::function<void()>& work) {
    alarm(most_seconds_to_start);
    std::string folder = fs::temp_directory_path() / "start-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        throw std::system_error(errno, std::generic_category(), "cannot make a folder for LibreOffice");
    }
    fs::current_path(folder);
    configure();
    const auto begin_work = [&] {
        fs::remove_all(folder);
        alarm(0);
        // Its handlers would try to save the document after a crash, and hide the signal.
        for (int number = 1; number < SIGRTMIN; ++number) {
            std::signal(number, SIG_DFL);
        }
        work();
        _exit(EXIT_SUCCESS);
    };
    kit_.reset(lok::lok_cpp_init(find_libreoffice().value_or("").parent_path().c_str(), url_of("profile").c_str()));
    std::function<void()> on_first_wait = [&] {
        warm_up();
        begin_work();
    };
    const auto poll = [](void* call, int /*timeout*/) {
        // It also waits while it converts.
        if (const auto first = std::exchange(*static_cast<std::function<void()>*>(call), nullptr)) {
            first();
        }
        return 0;
    };
    if (kit_) {
        kit_->runLoop(poll, [](void* /*call*/) {}, &on_first_wait);
    }
    begin_work();
    std::abort();
}

/// The filters, fonts and locale data that this loads are two thirds of a first conversion.
void LibreOffice::warm_up() {
    append_to_file("sample.rtf", sample);
    is_ready_ = convert("sample.rtf", "sample.doc") && convert("sample.doc", "sample.docx");
    for (const auto& entry : fs::directory_iterator(".")) {
        if (entry.is_directory()) {
            expected_folders_.push_back(entry.path());
        }
    }
}

bool LibreOffice::convert(std::string_view from, std::string_view to) const {
    const std::unique_ptr<lok::Document> document(kit_->documentLoad(url_of(from).c_str(), "Batch=true"));
    return document && document->saveAs(url_of(to).c_str());
}

std::string LibreOffice::to_docx(std::string_view bytes) const {
    if (!is_ready_) {
        _exit(unfit_worker_status);
    }
    for (const auto& folder : expected_folders_) {
        fs::create_directory(folder);
    }
    const auto name = name_for(bytes);
    append_to_file(name, name.ends_with("xml") ? with_hidden_text_struck(std::string(bytes)) : bytes);
    if (!convert(name, "cv.docx")) {
        throw damaged("document");
    }
    return read_file("cv.docx");
}

}  // namespace rolecall::office
