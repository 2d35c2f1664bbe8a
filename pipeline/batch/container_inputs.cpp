#include "pipeline/batch/container_inputs.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <fstream>

#include "base/hash.hpp"
#include "base/utc.hpp"
#include "documents/format.hpp"
#include "documents/mailbox.hpp"
#include "pipeline/batch/mail_triage.hpp"
#include "pipeline/batch/skipped_names.hpp"
#include "store/workspace.hpp"

namespace rolecall {
namespace {

constexpr std::size_t most_pictures_remembered = 200;

/// The date is the sender's word, and a wrong clock would end every current role in 1970 or 2099.
Receipts receipts_for(const std::string& sent) {
    const auto day = parse_iso_date(sent);
    const PartialDate today = parse_iso_date(utc_now().substr(0, 10)).value();
    // Where the sender lives, it may be tomorrow.
    const PartialDate latest{today.year, today.month, today.day + 1};
    if (!day || day->day == 0 || day->year < 1990 || *day > latest) {
        return {};
    }
    return {{.received = day, .is_from_mail = true}};
}

Input input_within(const Input& container, const std::string& name) {
    const Place& place = container.place;
    return {{name_within(place.path, name), place.file,
             name_within(place.member, name.empty() ? whole_container : name), place.entry},
            name_within(container.name, name)};
}

Input failure_within(const Input& container, const std::string& name, const ParseFailure& failure) {
    Input input = input_within(container, name);
    input.failure = failure;
    return input;
}

}  // namespace

bool is_mail(std::string_view head, const std::filesystem::path& name) {
    const auto extension = extension_of(name);
    const bool is_delivered = name.parent_path().filename() == "cur" || name.parent_path().filename() == "new";
    const bool is_named =
        extension == ".eml" || (is_delivered && RE2::PartialMatch(name.filename().string(), R"(^\d{9,}[._])"));
    return is_message(head) || is_mailbox(head) || (is_named && starts_with_header(head)) ||
           (extension == ".msg" && format_of(head) == Format::ole);
}

bool ContainerInputs::add_file(const Input& file) {
    std::ifstream stream(file.place.file, std::ios::binary);
    const std::string head = head_of(stream);
    if (is_mailbox(head)) {
        add_mailbox(file, stream);
        return true;
    }
    if (!is_mail(head, file.place.file) && format_of(head) != Format::archive) {
        return false;
    }
    const Content content = PlaceReader().read(file.place);
    const auto* bytes = std::get_if<std::string>(&content);
    return bytes != nullptr && add_bytes(file, *bytes);
}

void ContainerInputs::add_mailbox(const Input& file, std::istream& mailbox) {
    try {
        for (int number = 1; const auto message = next_message(mailbox); ++number) {
            Input input = input_within(file, message_name(number));
            input.place.entry = message->offset;
            if (filter_.takes_message(file.place.file, message->bytes) && !add_bytes(input, message->bytes)) {
                found_.files.push_back(failure_within(
                    input, "", {ParseFault::damaged_file, "The message is damaged or cut short. Ask for it again."}));
            }
        }
    } catch (const std::ios::failure& error) {
        found_.files.push_back(failure_within(file, "", unreadable(error.code().message())));
    }
}

bool ContainerInputs::add_bytes(const Input& container, std::string_view bytes) {
    const Unpacked unpacked = unpack_container(bytes);
    if (const auto* failure = std::get_if<ParseFailure>(&unpacked)) {
        found_.files.push_back(failure_within(container, "", *failure));
        return true;
    }
    const auto& parts = std::get<ContainerParts>(unpacked);
    if (parts.front().name.empty() && !parts.front().failure) {
        return false;
    }
    // Such a message is a document like any other, and keeps the id that earlier releases gave it, or erased.
    add_parts(container, parts,
              parts.size() == 1 && parts.front().role == PartRole::body && !parts.front().failure &&
                  container.place.member.empty() && is_message(bytes));
    return true;
}

void ContainerInputs::add_parts(const Input& container, const ContainerParts& parts, bool is_whole_file) {
    const std::vector<Text> kinds = kinds_of(parts);
    std::vector<std::string> taken;
    std::map<std::string, std::string, std::greater<>> sent_by_message;  // An inner one comes before its outer.
    for (std::size_t index = 0; const auto& part : parts) {
        Input input = is_whole_file ? container : input_within(container, part.name);
        if (part.message) {
            sent_by_message.emplace(*part.message, part.sent);
            input.message = name_within(container.place.path, *part.message);
        }
        if (const Text& kind = kinds[index++]) {
            found_.skipped.push_back({name_within(container.place.path, part.name), *kind});
            continue;
        }
        input.failure = part.failure;
        input.receipts = receipts_for(part.sent);
        found_.files.push_back(std::move(input));
        taken.push_back(part.name);
    }
    for (const auto& entry : sent_by_message) {
        const std::string& message = entry.first;
        const auto is_within = [&](const std::string& name) {
            return message.empty() || name == message || name.starts_with(message + '/');
        };
        if (std::ranges::none_of(taken, is_within)) {
            found_.files.push_back(failure_within(
                container, message,
                {ParseFault::no_text,
                 "The message has no CV attached, and its text does not read as one. It may link to one: open it."}));
            found_.files.back().receipts = receipts_for(entry.second);
            taken.push_back(message);
        }
    }
}

std::vector<Text> ContainerInputs::kinds_of(const ContainerParts& parts) {
    std::vector<Text> kinds(parts.size());
    std::map<std::string, std::vector<const ContainerPart*>> by_message;
    for (std::size_t index = 0; const auto& part : parts) {
        // A sender may give a CV any name, so in mail the content overrules it.
        const bool is_named_aright = !part.failure && (!part.message || format_of(part.bytes) == Format::text);
        kinds[index] = is_named_aright ? skipped_member_kind(part.name) : std::nullopt;
        if (!kinds[index++] && part.message) {
            by_message[*part.message].push_back(&part);
        }
    }
    for (const auto& [message, own] : by_message) {
        const auto own_kinds = triage(own, [this](const ContainerPart& part) { return parse_part(part); });
        for (std::size_t index = 0; index < own.size(); ++index) {
            kinds[static_cast<std::size_t>(own[index] - parts.data())] = own_kinds[index];
        }
    }
    return kinds;
}

ParseResult ContainerInputs::parse_part(const ContainerPart& part) {
    const auto parse = [&] { return parse_document(part.bytes, {Workspace(workspace_).scratch()}); };
    if (part.role != PartRole::embedded) {
        return parse();
    }
    if (pictures_.size() >= most_pictures_remembered) {
        pictures_.clear();
    }
    const auto hash = sha256_hex(part.bytes);
    const auto known = pictures_.find(hash);
    return known != pictures_.end() ? known->second : pictures_.emplace(hash, parse()).first->second;
}

}  // namespace rolecall
