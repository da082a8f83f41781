#include "plot/view.hpp"

#include "language/language.hpp"
#include "model/error.hpp"
#include "qt_text.hpp"
#include "shell/keyboard_focus.hpp"
#include "support/text.hpp"

#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace gridtune {
namespace {

/// Asks Qt's PNG writer for light compression: on flat colours it is twice as fast, and the file little larger.
constexpr int fastPngQuality = 80;
constexpr double pointsPerInch = 72;

std::string extensionOf(const Path& path) {
    return toLower(path.extension().string());
}

} // namespace

QSize View::pictureSize() {
    return size();
}

void View::requireSavable(const Path& path) {
    const std::string extension = extensionOf(path);
    if (extension != ".png" && extension != ".svg" && extension != ".pdf" && extension != ".csv") {
        throw InputError({path.string()},
                         tr("a view is saved as .png, .svg, .pdf or .csv. End the name with one.").toStdString());
    }
}

void View::save(const Path& path, QSize size) {
    requireSavable(path);
    const std::string extension = extensionOf(path);
    if (extension == ".csv") {
        writeFile(path, csv());
        return;
    }
    size = size.isValid() ? size : pictureSize();
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (extension == ".png") {
        toImage(size).save(&bytes, "PNG", fastPngQuality);
    } else if (extension == ".svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(logicalDpiX());
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(accessibleName());
        svg.setDescription(QStringLiteral("gridtune"));
        paintPicture(svg, size);
    } else {
        QPdfWriter pdf(&bytes);
        pdf.setCreator(QStringLiteral("gridtune"));
        pdf.setResolution(logicalDpiX());
        const QSizeF points = QSizeF(size) * pointsPerInch / logicalDpiX();
        pdf.setPageSize(QPageSize(points, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintPicture(pdf, size);
    }
    if (bytes.data().isEmpty()) {
        throw Error(tr("the picture could not be drawn. Try a smaller size.").toStdString());
    }
    writeFile(path, {bytes.data().constData(), static_cast<std::size_t>(bytes.data().size())});
}

QImage View::toImage(QSize size, double scale) {
    size = size.isValid() ? size : pictureSize();
    QImage image(size * scale, QImage::Format_RGB32);
    if (!image.isNull()) {
        image.setDevicePixelRatio(scale);
        image.fill(palette().color(QPalette::Base));
        paintPicture(image, size);
    }
    return image;
}

void View::paintPicture(QPaintDevice& device, QSize size) {
    paintWidget(*this, device, size);
}

void View::paintWidget(QWidget& widget, QPaintDevice& device, QSize size) {
    hideFocusRing();
    QPainter painter(&device);
    const double scale = std::min(static_cast<double>(size.width()) / std::max(1, widget.width()),
                                  static_cast<double>(size.height()) / std::max(1, widget.height()));
    painter.scale(scale, scale);
    widget.render(&painter);
}

void View::copyPicture() {
    QGuiApplication::clipboard()->setImage(toImage({}, devicePixelRatioF()));
}

void View::copyData() {
    QGuiApplication::clipboard()->setText(toQString(csv()));
}

void View::saveAs() {
    const QStringList filters{tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF document (*.pdf)"),
                              tr("CSV numbers (*.csv)")};
    const QStringList suffixes{"png", "svg", "pdf", "csv"};
    QFileDialog dialog(this, tr("Save View"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.first());
    connect(&dialog, &QFileDialog::filterSelected, this,
            [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    try {
        save(QFile::encodeName(dialog.selectedFiles().value(0)).toStdString());
    } catch (const Error& problem) {
        QMessageBox::warning(this, tr("Save View"), plainAsHtml(translatedMessage(problem.what())));
    }
}

void View::showMenu(QPoint globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->addSeparator();
    addExportActions(*menu);
    menu->popup(globalPosition);
}

void View::addExportActions(QMenu& menu) {
    menu.addAction(tr("Copy Picture"), this, &View::copyPicture);
    menu.addAction(tr("Copy Numbers as CSV"), this, &View::copyData);
    menu.addAction(tr("Save As…"), this, &View::saveAs);
}

} // namespace gridtune
