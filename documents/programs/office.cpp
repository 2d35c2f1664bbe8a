#include "documents/office/libreoffice.hpp"
#include "documents/worker/serve.hpp"

int main(int argc, char** argv) {
    using namespace rolecall;
    office::LibreOffice libreoffice;
    return worker::serve({argv, argv + argc},
                         {.convert = [&](std::string_view bytes) { return libreoffice.to_docx(bytes); },
                          .host = [&](const auto& take_jobs) { libreoffice.run(take_jobs); }});
}
