#pragma once

#include <QJsonValue>

#include <atomic>
#include <chrono>
#include <functional>

// The way between the app and the page around it, which only a build for the browser has.
namespace searchlab {

#ifdef Q_OS_WASM
inline constexpr bool isInBrowser = true;
#else
inline constexpr bool isInBrowser = false;
#endif

/// For any thread. The names are those of `answers` in app/web/site/page.js.
QJsonValue askPage(const QString& request, const QJsonValue& argument = {});

using PageHandler = std::function<QJsonValue(const QJsonValue&)>;

/// For the GUI thread, on which the page also calls. It takes the place of an earlier handler of that name.
void answerPage(const QString& request, const PageHandler& handler);

// As std::atomic's own, but with a deadline, and shared with JavaScript's Atomics.
void waitForChange(std::atomic<std::uint32_t>& word, std::uint32_t seen, std::chrono::milliseconds deadline);
void wakeWaiters(std::atomic<std::uint32_t>& word);

} // namespace searchlab
