// The zip archive around a DOCX or ODT file.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "documents/markup/word.hpp"

struct zip;

namespace rolecall::markup {

class Package {
public:
    /// The bytes must outlive it.
    explicit Package(std::string_view bytes);

    /// Empty where there is none. All that is read counts towards max_unpacked_bytes.
    std::string part(const std::string& name);

    /// The package must outlive them.
    WordParts word_parts();

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    std::size_t unpacked_ = 0;
};

}  // namespace rolecall::markup
