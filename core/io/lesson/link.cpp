#include "core/io/lesson/link.hpp"

#include "core/text/input_error.hpp"
#include "core/text/output.hpp"
#include "core/text/text_file.hpp"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrl>
#include <QUrlQuery>

#include <array>
#include <zlib.h>

namespace searchlab {
namespace {

/// qUncompress has no limit, and a few bytes can stand for a thousand times as many.
QByteArray unpacked(QByteArray packed) {
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK) {
        throw std::bad_alloc();
    }
    const auto tidyUp = qScopeGuard([&stream] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray bytes;
    std::array<char, 65536> piece{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = piece.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw InputError(tr("This link is broken: a part of it is missing or has been changed. Copy the "
                                "whole of it again."));
        }
        bytes.append(piece.data(), static_cast<qsizetype>(piece.size() - stream.avail_out));
        if (bytes.size() > largestFileBytes) {
            throw InputError(
                tr("This link unpacks to more than the limit of %1 MB.").arg(largestFileBytes >> 20));
        }
    }
    return bytes;
}

std::uint64_t numberInLink(const QUrlQuery& fields, const QString& name, std::uint64_t usual) {
    if (!fields.hasQueryItem(name)) {
        return usual;
    }
    const QString text = fields.queryItemValue(name);
    bool isNumber = false;
    const std::uint64_t number = text.toULongLong(&isNumber);
    if (!isNumber && text != "end") {
        throw InputError(
            tr("This link is broken: its %1 is “%2”, and not a number.").arg(name, text.left(20)));
    }
    return isNumber ? number : unlimited;
}

} // namespace

QString siteAddress(const QString& typed) {
    const QString text = typed.trimmed().section('#', 0, 0);
    const QUrl site(text.contains("://") ? text : "https://" + text);
    if (!site.isValid() || site.host().isEmpty() || (site.scheme() != "https" && site.scheme() != "http")) {
        throw InputError(
            tr("“%1” is not the address of a site. One begins with https://.").arg(text.left(80)));
    }
    return site.toString(QUrl::FullyEncoded) + (site.path().isEmpty() && !site.hasQuery() ? "/" : "");
}

QString linkTo(const QString& site, const LinkedLesson& linked) {
    constexpr qsizetype qtSizeField = 4;
    const std::uint64_t step = linked.lesson.scenes.at(linked.scene).step;
    const QByteArray packed =
        qCompress(bytesOfTextFile(writeLesson(linked.lesson), tr("the link")), 9).sliced(qtSizeField);
    // The lesson comes last, where its checksum shows that the link was cut short.
    const QString link =
        site +
        QString("#scene=%1&step=%2&lesson=")
            .arg(QString::number(linked.scene + 1), step == unlimited ? "end" : QString::number(step)) +
        packed.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
    if (link.size() > longestLink) {
        throw InputError(tr("This lesson is too large for a link. Save it, and pass on the file."));
    }
    return link;
}

bool isLink(const QString& text) {
    static const QRegularExpression opening(R"(\A\s*<?(?i:https?)://[^\s#]*#(scene|step|lesson)=)");
    return text.left(4000).contains(opening);
}

LinkedLesson readLink(const QString& text) {
    static const QRegularExpression addedByMail(R"([\s<>]+)");
    const QUrlQuery fields(text.section('#', 1).remove(addedByMail));
    const QByteArray bytes = unpacked(QByteArray::fromBase64(
        fields.queryItemValue("lesson", QUrl::FullyDecoded).toLatin1(), QByteArray::Base64UrlEncoding));
    Lesson lesson = readingAt(tr("The lesson in this link"), [&] { return parseLesson(decodeText(bytes)); });
    const std::uint64_t scene = numberInLink(fields, "scene", 1);
    if (scene < 1 || scene > lesson.scenes.size()) {
        throw InputError(
            tr("This link is broken: its lesson has no scene %1.").arg(fields.queryItemValue("scene")));
    }
    const auto index = static_cast<std::size_t>(scene - 1);
    lesson.scenes[index].step = numberInLink(fields, "step", lesson.scenes[index].step);
    return {std::move(lesson), index};
}

} // namespace searchlab
