#include "core/text/bidi.hpp"

#include <algorithm>

namespace searchlab {
namespace {

constexpr QChar firstStrongIsolate(0x2068);
constexpr QChar popIsolate(0x2069);

/// What is between isolates already disturbs nothing.
bool reordersNeighbours(const QString& text) {
    int depth = 0;
    for (const char32_t letter : text.toUcs4()) {
        switch (QChar::direction(letter)) {
        case QChar::DirFSI: ++depth; break;
        case QChar::DirPDI: depth = std::max(0, depth - 1); break;
        case QChar::DirR:
        case QChar::DirAL:
        case QChar::DirAN:
        case QChar::DirRLE:
        case QChar::DirRLO:
            if (depth == 0) {
                return true;
            }
            break;
        default: break;
        }
    }
    return false;
}

} // namespace

QString isolated(const QString& name) {
    return reordersNeighbours(name) ? firstStrongIsolate + name + popIsolate : name;
}

QStringList isolated(QStringList names) {
    for (QString& name : names) {
        name = isolated(name);
    }
    return names;
}

QString withoutIsolates(QString text) {
    return text.remove(firstStrongIsolate).remove(popIsolate);
}

} // namespace searchlab
