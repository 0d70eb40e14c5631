#include "core/python/python_process.hpp"

#include "core/text/text_file.hpp"

namespace searchlab {

QString PythonProcess::hostCode() {
    // Python would otherwise import from the working folder, where a student's json.py may lie.
    static const QString code = R"(import sys; sys.path = [folder for folder in sys.path if folder])" +
                                ('\n' + readTextFile(":/python/host.py"));
    return code;
}

QMap<QString, QString> PythonProcess::hostVariables() {
    return {{"PYTHONHASHSEED", "0"},       // sets then have the same order on every run
            {"OPENBLAS_NUM_THREADS", "1"}, // or NumPy reserves memory for every core
            {"PYTHONINSPECT", ""}};
}

} // namespace searchlab
