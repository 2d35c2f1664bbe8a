#include "documents/mail/unpacker.hpp"
#include "documents/worker/serve.hpp"

int main(int argc, char** argv) {
    using namespace rolecall;
    mail::set_up_libraries();
    return worker::serve({argv, argv + argc},
                         {.convert = [](std::string_view bytes) { return to_answer(mail::unpack(bytes)); }});
}
