#include "ui/shell/files/settings.hpp"

#include "core/text/output.hpp"
#include "ui/widgets/platform.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRect>
#include <QSettings>
#include <QStandardPaths>

namespace searchlab {
namespace {

constexpr int settingsFormatVersion = 2;

QVariantMap settingsOfVersionOne() {
    const QSettings old;
    QVariantMap settings;
    for (const auto& [key, type] : {std::pair("appearance/dark", QMetaType::Bool),
                                    {"appearance/text-zoom", QMetaType::Double},
                                    {"window/maximized", QMetaType::Bool},
                                    {"files/recent", QMetaType::QStringList}}) {
        if (QVariant value = old.value(key); value.convert(QMetaType(type))) {
            settings[key] = value;
        }
    }
    if (const QRect area = old.value("window/area").toRect(); area.isValid()) {
        settings["window/area"] = QVariantList{area.x(), area.y(), area.width(), area.height()};
    }
    return settings;
}

/// The variable counts on every system, so that a copy on a memory stick can keep its files there.
QString userFolder(const char* variable, QStandardPaths::StandardLocation usual) {
    const QString named = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    return QDir::isAbsolutePath(named) ? named : QStandardPaths::writableLocation(usual);
}

} // namespace

QString dataFolder() {
    return QStringList{userFolder("XDG_DATA_HOME", QStandardPaths::GenericDataLocation),
                       QCoreApplication::organizationName(), QCoreApplication::applicationName()}
        .join('/');
}

QString settingsPath() {
    return userFolder("XDG_CONFIG_HOME", QStandardPaths::GenericConfigLocation) + "/searchlab/settings.json";
}

QVariantMap storedSettings() {
    QFile file(settingsPath());
    const QJsonDocument stored =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
    return stored.isObject() ? stored.object().toVariantMap() : settingsOfVersionOne();
}

void storeSettings(const QVariantMap& changes) {
    QVariantMap settings = storedSettings();
    settings.insert(changes);
    settings["version"] = std::max(settings["version"].toInt(), settingsFormatVersion);
    makeFolder(QFileInfo(settingsPath()).path());
    writeFile(settingsPath(), QJsonDocument::fromVariant(settings).toJson());
    keepUserFiles();
}

} // namespace searchlab
