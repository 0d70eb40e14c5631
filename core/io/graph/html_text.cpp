#include "core/io/graph/html_text.hpp"

#include <QHash>
#include <QRegularExpression>

namespace searchlab {
namespace {

/// Each number is the code point of the name after it, and further names count on from there.
// Not translated
constexpr const char* entityRuns =
    "34 quot 38 amp apos 60 lt 62 gt 160 nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo "
    "not shy reg macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 "
    "frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave "
    "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml "
    "Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml "
    "igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute "
    "ucirc uuml yacute thorn yuml 338 OElig oelig 352 Scaron scaron 376 Yuml 402 fnof 710 circ 732 tilde "
    "913 Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron Pi Rho 931 "
    "Sigma Tau Upsilon Phi Chi Psi Omega 945 alpha beta gamma delta epsilon zeta eta theta iota kappa "
    "lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi psi omega 977 thetasym upsih 982 piv "
    "8194 ensp emsp 8201 thinsp 8204 zwnj zwj lrm rlm 8211 ndash mdash 8216 lsquo rsquo sbquo 8220 ldquo "
    "rdquo bdquo 8224 dagger Dagger bull 8230 hellip 8240 permil 8242 prime Prime 8249 lsaquo rsaquo 8254 "
    "oline 8260 frasl 8364 euro 8465 image 8472 weierp 8476 real 8482 trade 8501 alefsym 8592 larr uarr "
    "rarr darr harr 8629 crarr 8656 lArr uArr rArr dArr hArr 8704 forall 8706 part exist 8709 empty 8711 "
    "nabla isin notin 8715 ni 8719 prod 8721 sum minus 8727 lowast 8730 radic 8733 prop infin 8736 ang "
    "8743 and or cap cup int 8756 there4 8764 sim 8773 cong 8776 asymp 8800 ne equiv 8804 le ge 8834 sub "
    "sup nsub 8838 sube supe 8853 oplus 8855 otimes 8869 perp 8901 sdot 8968 lceil rceil lfloor rfloor "
    "9001 lang rang 9674 loz 9824 spades 9827 clubs 9829 hearts diams ";

QHash<QString, char32_t> entitiesByName() {
    QHash<QString, char32_t> entities;
    char32_t next = 0;
    for (const QString& word : QString(entityRuns).split(' ', Qt::SkipEmptyParts)) {
        if (word[0].isDigit()) {
            next = word.toUInt();
        } else {
            entities.insert(word, next++);
        }
    }
    return entities;
}

} // namespace

QString withoutEntities(const QString& text) {
    static const QHash<QString, char32_t> entities = entitiesByName();
    static const QRegularExpression entity(R"(&(?:#(\d{1,7})|#[xX]([[:xdigit:]]{1,6})|(\w{2,8}));)");
    if (!text.contains('&')) {
        return text;
    }
    QString plain;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        const char32_t code = match.hasCaptured(1)   ? match.captured(1).toUInt()
                              : match.hasCaptured(2) ? match.captured(2).toUInt(nullptr, 16)
                                                     : entities.value(match.captured(3));
        if (code > 0 && code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code)) {
            plain += text.sliced(copied, match.capturedStart() - copied) + QString::fromUcs4(&code, 1);
            copied = match.capturedEnd();
        }
    }
    return plain + text.sliced(copied);
}

QString htmlText(QString html) {
    static const QRegularExpression comment(R"((?s)<!--.*?-->)");
    // An estimate is often set off only by its type, as in S<sup>h=4</sup>.
    static const QRegularExpression lineBreak(R"((?i)</?(br|td|tr|p|div)\b[^<>]*>|<[^<>]*>(?=h ?[=:]))");
    static const QRegularExpression tag("<[^<>]*>");
    static const QRegularExpression gap(R"(\s*\n\s*)");
    html = html.remove(comment).simplified();
    return withoutEntities(html.replace(lineBreak, "\n").remove(tag).replace(gap, "\n")).trimmed();
}

} // namespace searchlab
