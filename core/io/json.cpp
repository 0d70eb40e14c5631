#include "core/io/json.hpp"

#include "core/text/input_error.hpp"
#include "core/text/names.hpp"

#include <QJsonArray>
#include <QJsonDocument>

namespace searchlab {
namespace {

QStringList writtenFields(const JsonFields& fields) {
    QStringList written;
    for (const auto& [name, value] : fields) {
        if (!value.isEmpty()) {
            written << '"' + name + "\": " + value;
        }
    }
    return written;
}

QString oneToALine(QChar opening, const QStringList& items, QChar closing) {
    return opening + (items.isEmpty() ? QString() : "\n  " + items.join(",\n").replace('\n', "\n  ") + '\n') +
           closing;
}

} // namespace

QJsonObject parseJson(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
    if (fault.error != QJsonParseError::NoError) {
        throw InputError(tr("Line %1 is not valid JSON: %2.")
                             .arg(bytes.left(fault.offset).count('\n') + 1)
                             .arg(fault.errorString()));
    }
    return document.object();
}

QJsonObject checkedObject(const QJsonValue& value, const QStringList& knownFields) {
    if (!value.isObject()) {
        throw InputError(tr("This should be an object, in { }."));
    }
    QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        if (const QString& name = knownFields[indexOfName(key, knownFields, tr("There is no field “%1”."))];
            name != key) {
            object.insert(name, object.take(key));
        }
    }
    return object;
}

Options optionsOf(const QJsonValue& value, const QStringList& knownFields) {
    Options options;
    const QJsonObject object = checkedObject(value, knownFields);
    for (auto field = object.begin(); field != object.end(); ++field) {
        for (const auto& item : field->isArray() ? field->toArray() : QJsonArray{*field}) {
            options.add(field.key(), item.isObject() ? QString() : item.toVariant().toString());
        }
    }
    return options;
}

QString jsonString(const QString& text) {
    return QString::fromUtf8(QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact))
        .sliced(1)
        .chopped(1);
}

QStringList jsonStrings(const QStringList& texts) {
    QStringList written;
    for (const QString& text : texts) {
        written << jsonString(text);
    }
    return written;
}

QString jsonObject(const JsonFields& fields) {
    return oneToALine('{', writtenFields(fields), '}');
}

QString jsonLine(const JsonFields& fields) {
    return '{' + writtenFields(fields).join(", ") + '}';
}

QString jsonList(const QStringList& values) {
    return oneToALine('[', values, ']');
}

} // namespace searchlab
