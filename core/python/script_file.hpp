#pragma once

#include "core/engine/run_spec.hpp"

namespace searchlab {

enum class ScriptRole { Heuristic, Search, Problem };

/// A file that the user chose, and so allows to run. Throws an InputError.
Script readScript(const QString& path, const QString& function = {});

/// The same from FILE.py[:FUNCTION]. Empty if the name has another form.
std::optional<Script> scriptNamed(const QString& name);

/// If the run's heuristic has the form FILE.py[:FUNCTION], the run with that script instead.
/// Only for names that the user typed, never for a lesson's.
RunSpec withScriptFile(RunSpec run);

// These judge by the text, and run nothing.

/// Those that are not indented, and take something.
QStringList functionsIn(const QString& source);
/// The last that is named like a heuristic or a search, or else the last.
QString likeliestFunction(const QStringList& functions, ScriptRole role);
/// The functions that a list of heuristics should offer. An empty name stands for the one that would be used
/// anyway.
QStringList likelyFunctions(const QString& source);
/// Whether the text has that function, method or problem, or the name is empty.
bool defines(const QString& source, const QString& name);
ScriptRole likelyRole(const QString& source);
/// The algorithm that a search is named after, or failing that its file's only one.
std::optional<Algorithm> likelyAlgorithm(const Script& search);

/// What a new script begins as: one that works, with the interface in its comments.
Script starterScript(const Problem& problem, ScriptRole role = ScriptRole::Heuristic);
/// The examples that come with the program and suit this problem.
std::vector<Script> exampleScripts(const Problem& problem, ScriptRole role = ScriptRole::Heuristic);

/// What the user should know before agreeing.
QString consentWarning();
/// The code to be agreed to. Characters that could hide part of it are replaced.
QString listingOf(const std::vector<Script>& scripts);

} // namespace searchlab
