#pragma once

#include <boost/asio/awaitable.hpp>

namespace rolecall {

/// g++ 12 miscompiles temporaries inside a `co_await` expression: name each argument first, then await.
template <class T = void>
using Task = boost::asio::awaitable<T>;

}  // namespace rolecall
