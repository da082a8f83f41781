#pragma once

#include "analysis/ranking.hpp"

#include <QWidget>

namespace gridtune {

/// One config's speedup in each case, as bars that start at 1, with their intervals and the values behind them.
class CaseBars : public QWidget {
    Q_OBJECT
public:
    explicit CaseBars(QWidget* parent);

    void present(const Ranking& ranking, ConfigIndex config, CaseIndex chosen);

    /// The middle of the chosen case's row.
    QPoint chosenPlace() const;

signals:
    void caseChosen(gridtune::CaseIndex workload);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    int rowHeight() const;
    std::optional<CaseIndex> caseAt(int y) const;
    void paintRow(QPainter& painter, CaseIndex workload, const QRectF& area) const;
    void paintBar(QPainter& painter, const Estimate& speedup, const QRectF& track) const;

    std::optional<Ranking> m_ranking;
    ConfigIndex m_config = 0;
    CaseIndex m_chosen = 0;
    std::vector<std::string> m_titles;
    /// The logarithm of the speedup at the track's right end.
    double m_reach = 1;
};

} // namespace gridtune
