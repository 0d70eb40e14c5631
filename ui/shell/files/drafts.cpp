#include "ui/shell/files/drafts.hpp"

#include "core/text/output.hpp"
#include "ui/shell/files/settings.hpp"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace searchlab {
namespace {

constexpr int draftFormatVersion = 1;

QByteArray draftAsJson(const QString& kind, const QString& name, const QString& text) {
    return QJsonDocument(
               QJsonObject{{"version", draftFormatVersion}, {"kind", kind}, {"name", name}, {"text", text}})
        .toJson();
}

QString fileNameOf(const QByteArray& draft) {
    return QCryptographicHash::hash(draft, QCryptographicHash::Sha256).toHex().left(32) + ".json";
}

} // namespace

Drafts::Drafts(const QString& folder, ScriptShelf& shelf) : folder_(folder), shelf_(shelf) {
    QSettings versionOne;
    versionOne.beginGroup("drafts");
    const QStringList importedBefore = storedSettings().value("drafts/imported").toStringList();
    for (const QString& key : versionOne.allKeys()) {
        const QString kind = key.section('/', 0, 0);
        const QString name = key.section('/', 1);
        const QString text = versionOne.value(key).toString();
        if (const QString file = fileNameOf(draftAsJson(kind, name, text)); !importedBefore.contains(file)) {
            imported_ << file;
            restore(kind, name, text, file);
        }
    }
    for (const QString& name : folder_.entryList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QFile file(folder_.filePath(name));
        const QJsonObject draft =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
        if (draft["version"] == draftFormatVersion && !files_.contains(name)) {
            restore(draft["kind"].toString(), draft["name"].toString(), draft["text"].toString(), name);
        }
    }
}

void Drafts::restore(const QString& kind, const QString& name, const QString& text, const QString& file) {
    files_.insert(file);
    origins_[fileNameOf(draftAsJson(kind, shelf_.restore(kind, name, text), text))] = file;
}

void Drafts::keep() {
    std::set<QString> needed;
    for (const ScriptShelf::Entry* entry : shelf_.unsaved()) {
        const QByteArray draft = draftAsJson(entry->kind, entry->script.name, entry->draft);
        QString file = fileNameOf(draft);
        if (const auto origin = origins_.find(file);
            origin != origins_.end() && folder_.exists(origin->second)) {
            file = origin->second;
        }
        // Even an unchanged one may be gone, since another window has had it too.
        if (!folder_.exists(file)) {
            makeFolder(folder_.path());
            writeFile(folder_.filePath(file), draft);
        }
        needed.insert(file);
        files_.insert(file);
    }
    if (!imported_.isEmpty()) {
        storeSettings(
            {{"drafts/imported", storedSettings().value("drafts/imported").toStringList() + imported_}});
        imported_.clear();
    }
    for (const QString& file : std::exchange(files_, needed)) {
        if (!needed.contains(file)) {
            folder_.remove(file);
        }
    }
}

} // namespace searchlab
