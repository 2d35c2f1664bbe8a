# What `cmake --install` and `cpack` ship besides the programs. The tree is relocatable: data is compiled in, and
# rolecall finds its workers relative to itself.

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples prompts TYPE DOC REGEX "(\\.[ch]pp|/CMakeLists\\.txt)$" EXCLUDE)
# The manual links to these.
foreach(file agent/models/data/hosts.toml agent/models/data/models.toml reader/corpus/README.md web/pages/openapi.json)
    cmake_path(GET file PARENT_PATH folder)
    install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DOCDIR}/${folder})
endforeach()
install(FILES cmake/rolecall.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME rolecall)

# The package needs the [run] group of the one package list; dpkg-shlibdeps finds the libraries.
file(READ scripts/packages.txt packages)
string(REGEX MATCH "\n\\[run\\]\n([^[]*)" packages "${packages}")
string(STRIP "${CMAKE_MATCH_1}" packages)
string(REPLACE "\n" ", " CPACK_DEBIAN_PACKAGE_DEPENDS "${packages}")

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The rolecall project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Reads PDF, Word and scanned CVs, offline or with Claude, checks every value
against the CV's text, and exports the roles to files or PostgreSQL.")
include(CPack)
