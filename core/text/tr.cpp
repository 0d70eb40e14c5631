#include "core/text/tr.hpp"

#include "core/text/format.hpp"
#include "core/text/translation.hpp"

namespace searchlab {

QString tr(const char* text, const char* comment) {
    const QString translated = lookUpTranslation(text, comment);
    return translated.isEmpty() ? QString::fromUtf8(text) : translated;
}

QString trn(const char* one, const char* many, std::uint64_t count) {
    // Qt counts in an int, and no language's plural depends on more than the last digits.
    constexpr std::uint64_t cycle = 1'000'000'000;
    QString text =
        lookUpTranslation(one, many, static_cast<int>(count < cycle ? count : cycle + count % cycle));
    if (text.isEmpty()) {
        text = QString::fromUtf8(count == 1 ? one : many);
    }
    return text.replace("%n", formatCount(count));
}

} // namespace searchlab
