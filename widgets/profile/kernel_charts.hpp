#pragma once

#include "analysis/profile/profile_analysis.hpp"
#include "profile/painted_chart.hpp"

namespace gridtune {

/// A chart of one kernel's launches.
class KernelChart : public PaintedChart {
    Q_OBJECT
public:
    using PaintedChart::PaintedChart;

    /// `kernel` is an index into its groups.
    void setKernel(SharedAnalysis analysis, std::optional<std::size_t> kernel);
    QSize pictureSize() override { return {900, 380}; }

protected:
    /// Paints the line above the chart.
    void paintHeading(QPainter& painter, QSize size, bool isPicture, const QString& text) const;
    Vendor vendor() const { return m_analysis ? m_analysis->profile().vendor : Vendor::Unknown; }

    SharedAnalysis m_analysis;
    std::optional<std::size_t> m_kernel;
};

/// A histogram of the launches' durations.
class DurationChart : public KernelChart {
    Q_OBJECT
public:
    using KernelChart::KernelChart;

    QString emptyMessage() const override;
    QString tipAt(QPoint position) const override;
    std::string csv() override;

protected:
    void paintChart(QPainter& painter, QSize size, bool isPicture) const override;

private:
    const DurationHistogram& histogram() const { return m_analysis->histograms[*m_kernel]; }
    QRectF plotArea(QSize size) const;
    void paintDurationAxis(QPainter& painter, const QRectF& area) const;
};

/// A block x grid heatmap of the launches' mean duration.
class ShapeChart : public KernelChart {
    Q_OBJECT
public:
    using KernelChart::KernelChart;

    QString emptyMessage() const override;
    QString tipAt(QPoint position) const override;
    std::string csv() override;

protected:
    void paintChart(QPainter& painter, QSize size, bool isPicture) const override;

private:
    const ShapeMap& map() const { return m_analysis->shapeMaps[*m_kernel]; }
    QRectF cellArea(QSize size, std::size_t block, std::size_t grid) const;
    void paintAxes(QPainter& painter, QSize size) const;
};

} // namespace gridtune
