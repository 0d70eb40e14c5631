#include "core/text/translation.hpp"

#include "core/text/input_error.hpp"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTranslator>

#include <memory>

namespace searchlab {
namespace {

constexpr QStringView plainLetters = u"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr QStringView accentedLetters = u"åƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

QString withLettersSwapped(QString text, QStringView from, QStringView to) {
    for (QChar& letter : text) {
        const qsizetype index = from.indexOf(letter);
        letter = index < 0 ? letter : to[index];
    }
    return text;
}

/// QObject::tr asks under the name of its class, but a catalogue has every message once, in one context.
class Catalogue : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* comment,
                      int count) const override {
        return QTranslator::translate("SearchLab", text, comment, count);
    }
};

class PseudoCatalogue : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* text, const char* comment,
                      int count) const override {
        const bool isPlural = count >= 0 && count != 1 && comment != nullptr;
        return disguised(QString::fromUtf8(isPlural ? comment : text));
    }
    bool isEmpty() const override { return false; }
};

/// Set before there are threads, and never deleted, since one may outlive `main`.
QTranslator* ownCatalogue = nullptr;

std::unique_ptr<QTranslator> findCatalogue(const QStringList& languages) {
    const QStringList folders = QStandardPaths::locateAll(
        QStandardPaths::GenericDataLocation, "searchlab/translations", QStandardPaths::LocateDirectory);
    auto catalogue = std::make_unique<Catalogue>();
    for (QString language : languages) {
        language.replace('-', '_');
        for (const QString& folder : folders) {
            if (catalogue->load("searchlab_" + language, folder)) {
                return catalogue;
            }
        }
        if (QLocale(language).language() == QLocale::English) {
            break; // it needs no catalogue
        }
    }
    return nullptr;
}

std::unique_ptr<QTranslator> catalogueFor(const QString& wish) {
    if (wish == "pseudo") {
        return std::make_unique<PseudoCatalogue>();
    }
    if (!wish.endsWith(".qm")) {
        return findCatalogue(wish.isEmpty() ? QLocale::system().uiLanguages() : QStringList{wish});
    }
    auto catalogue = std::make_unique<Catalogue>();
    if (!catalogue->load(wish)) {
        throw InputError(tr("SEARCHLAB_LANGUAGE names %1, which cannot be read as a catalogue.").arg(wish));
    }
    return catalogue;
}

/// Qt has its own for standard buttons, file dialogs and the like.
void installCatalogues() {
    QCoreApplication::installTranslator(ownCatalogue);
    auto* qtCatalogue = new QTranslator(QCoreApplication::instance());
    if (qtCatalogue->load("qtbase_" + ownCatalogue->language(),
                          QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(qtCatalogue);
    }
}

} // namespace

void loadTranslation() {
    ownCatalogue = catalogueFor(qEnvironmentVariable("SEARCHLAB_LANGUAGE")).release();
    if (ownCatalogue != nullptr) {
        qAddPreRoutine(installCatalogues); // now, or as soon as there is an application
    }
}

QString lookUpTranslation(const char* text, const char* comment, int count) {
    return ownCatalogue != nullptr ? ownCatalogue->translate("", text, comment, count) : QString();
}

QString disguised(const QString& text) {
    // Placeholders, tags, entities, and a file dialog's patterns.
    static const QRegularExpression wordOrMarkup(R"(%L?n|%L\d|</?\w[^<>]*>|&\w+;|\*\.\w+|([A-Za-z]+))");
    QString result = text;
    for (const QRegularExpressionMatch& match : wordOrMarkup.globalMatch(text)) {
        if (match.hasCaptured(1)) {
            result.replace(match.capturedStart(), match.capturedLength(),
                           withLettersSwapped(match.captured(), plainLetters, accentedLetters));
        }
    }
    return result;
}

QString undisguised(QString text) {
    return withLettersSwapped(std::move(text), accentedLetters, plainLetters);
}

} // namespace searchlab
