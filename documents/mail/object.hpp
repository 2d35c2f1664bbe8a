// GLib's objects, on which GMime and libgsf are built.
#pragma once

#include <glib-object.h>

#include <memory>

namespace rolecall::mail {

struct Unref {
    void operator()(void* object) const { g_object_unref(object); }
};

template <class T>
using Owned = std::unique_ptr<T, Unref>;

/// Null unless it is of that type.
template <class T>
T* as(void* object, GType type) {
    return g_type_check_instance_is_a(static_cast<GTypeInstance*>(object), type) != 0 ? static_cast<T*>(object)
                                                                                      : nullptr;
}

}  // namespace rolecall::mail
