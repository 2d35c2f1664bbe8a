// The lists that tell whose a detail is, and of what kind. languages/en.txt says what each one holds.
#pragma once

#include "lexicon/vocabulary.hpp"

namespace rolecall {

BOOST_DEFINE_ENUM_CLASS(PersonTerm, sender, mail_field, forwarded, salutation, closing, addressee, intermediary,
                        agency_notice, presenting, mailbox, front_desk, banner, introduction, honorific, birth,
                        identity, other_name, kin, address, dwelling, detail, status, email, link, fax)

}  // namespace rolecall
