// Mail, and archives other than zip, as inputs. Each part becomes an input or is counted as skipped, and a message
// with no part to read becomes a failure, so nothing passes unseen.
#pragma once

#include <map>

#include "documents/parse.hpp"
#include "pipeline/batch/inputs.hpp"

namespace rolecall {

/// By its first bytes. The name counts only for what has no sure sign: Outlook's files, and mail with few headers.
bool is_mail(std::string_view head, const std::filesystem::path& name);

class ContainerInputs {
public:
    ContainerInputs(std::filesystem::path workspace, const InputFilter& filter, Inputs& found)
        : workspace_(std::move(workspace)), filter_(filter), found_(found) {}

    /// These give false, having added nothing, for any other file.
    bool add_file(const Input& file);
    bool add_bytes(const Input& container, std::string_view bytes);

private:
    void add_mailbox(const Input& file, std::istream& mailbox);
    void add_parts(const Input& container, const ContainerParts& parts, bool is_whole_file);
    std::vector<Text> kinds_of(const ContainerParts& parts);
    ParseResult parse_part(const ContainerPart& part);

    std::filesystem::path workspace_;
    const InputFilter& filter_;
    Inputs& found_;
    std::map<std::string, ParseResult> pictures_;  ///< By hash, as one logo is in every message from a firm.
};

}  // namespace rolecall
