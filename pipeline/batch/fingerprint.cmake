# Writes ${source}, in which ${name}_fingerprint() gives a hash of ${files}.
foreach(path IN LISTS files)
    file(SHA256 ${path} hash)
    string(SHA256 whole "${whole}${hash}")
endforeach()
string(SUBSTRING ${whole} 0 16 whole)
file(WRITE ${source} "#include \"pipeline/batch/fingerprint.hpp\"
const char* rolecall::${name}_fingerprint() { return \"${whole}\"; }
")
