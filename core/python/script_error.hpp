#pragma once

#include "core/engine/script.hpp"
#include "core/search/state.hpp"
#include "core/text/input_error.hpp"

#include <QJsonObject>
#include <QStringList>

#include <memory>

namespace searchlab {

struct ScriptLimits {
    double callSeconds = 5;
    double loadSeconds = 12; ///< the code outside functions may build tables, and a main part gets 10
    int megabytes = 1024;
};

/// Why a script gave no value. The message says it all; the facts are for an editor to point at.
class ScriptError : public InputError {
public:
    struct Facts {
        int line = 0;          ///< from 1, if known
        State state;           ///< the one it was asked about, if any
        QStringList functions; ///< to choose from, if that is what is lacking
        bool hasTimedOut = false;
        bool needsChoice = false; ///< another of the functions may be the one that is meant
    };

    ScriptError(const QString& message, Facts facts)
        : InputError(message), facts_(std::make_shared<const Facts>(std::move(facts))) {}

    const Facts& facts() const { return *facts_; }

private:
    std::shared_ptr<const Facts> facts_; // shared, since copying an exception must not throw
};

/// What the script was doing. Empty while it loads.
struct ScriptCall {
    QString words; ///< the subject of a sentence: "h([1, 2, 0, 3])"
    State state;
    QString function; ///< with which the words are made anew, if the host says what it really passed
};

/// `failure` is as resources/python/searchlab_host/channel.py sends it.
ScriptError errorOfFailure(const QJsonObject& failure, const Script& script, const ScriptCall& call,
                           const ScriptLimits& limits);

} // namespace searchlab
