// qpdf's page objects. Include it before any other header of qpdf.
#pragma once

// qpdf 11.3's JSON.hh holds a vector of a class that is not yet complete, which clang refuses in C++20. That member is
// private and never used here, so clang is shown a list in its place.
#ifdef __clang__
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>
#define vector list
#include <qpdf/JSON.hh>
#undef vector
#endif

#include <qpdf/QPDFMatrix.hh>
#include <qpdf/QPDFObjGen.hh>
#include <qpdf/QPDFPageObjectHelper.hh>
