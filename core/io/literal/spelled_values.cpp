#include "core/io/literal/spelled_values.hpp"

#include "core/search/cost.hpp"

#include <algorithm>

namespace searchlab {
namespace {

QString lastPart(const QString& dottedName) {
    return dottedName.sliced(dottedName.lastIndexOf('.') + 1);
}

Literal dictFromCall(Literal call) {
    Literal dict{Literal::Kind::Dict, call.line};
    for (std::size_t index = 0; index < call.items.size(); ++index) {
        Literal& argument = call.items[index];
        if (call.keys[index].isText()) {
            dict.keys.push_back(std::move(call.keys[index]));
            dict.items.push_back(std::move(argument));
        } else if (argument.isDict()) {
            dict = std::move(argument);
        } else if (argument.isList() && std::ranges::all_of(argument.items, &Literal::isPair)) {
            for (Literal& pair : argument.items) {
                dict.keys.push_back(std::move(pair.items[0]));
                dict.items.push_back(std::move(pair.items[1]));
            }
        } else if (index > 0 || !call.text.endsWith("defaultdict")) {
            return {Literal::Kind::Code, call.line};
        }
    }
    return dict;
}

} // namespace

Literal withKnownWord(Literal word) {
    static const QStringList endless{"inf", "infinity", "infty", "maxsize", "maxint"};
    if (word.text == u"None" || word.text == u"null") {
        word.kind = Literal::Kind::None;
    } else if (word.text == u"True" || word.text == u"true" || word.text == u"False" ||
               word.text == u"false") {
        word.kind = Literal::Kind::Truth;
        word.number = word.text.size() == 4 ? 1 : 0;
    } else if (endless.contains(lastPart(word.text), Qt::CaseInsensitive)) {
        word.kind = Literal::Kind::Number;
        word.number = infinity;
    }
    return word;
}

Literal withKnownCall(Literal call) {
    static const QStringList dicts{"dict", "OrderedDict", "defaultdict"};
    static const QStringList lists{"list",  "tuple", "set",     "frozenset",
                                   "deque", "array", "asarray", "matrix"};
    static const QStringList numbers{"float", "float32", "float64", "int32", "int64"};
    const QString callee = lastPart(call.text);
    if (dicts.contains(callee)) {
        return dictFromCall(std::move(call));
    }
    if (lists.contains(callee) && call.items.empty()) {
        return {Literal::Kind::List, call.line};
    }
    if (lists.contains(callee) && (call.items[0].isList() || call.items[0].isText())) {
        return std::move(call.items[0]);
    }
    if (numbers.contains(callee) && call.items.size() == 1 && call.items[0].amount()) {
        return {Literal::Kind::Number, call.line, *call.items[0].amount()};
    }
    return call;
}

} // namespace searchlab
