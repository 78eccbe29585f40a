#include "progress/glicko.h"

#include <math.h>

/* The names are those of Glickman's paper, "Example of the Glicko-2 system". */
static const double scale = 173.7178;
static const double centre = 1500;
static const double tau = 0.5;
static const double tolerance = 1e-6;

typedef struct {
    double delta2;
    double spread; /* phi squared, plus v */
    double a;
} Period;

static double f(Period period, double x) {
    const double sum = period.spread + exp(x);
    return exp(x) * (period.delta2 - sum) / (2 * sum * sum) - (x - period.a) / (tau * tau);
}

/* The Illinois method. */
static double new_volatility(Period period) {
    double a = period.a;
    double b = period.delta2 > period.spread ? log(period.delta2 - period.spread) : a - tau;
    while (period.delta2 <= period.spread && f(period, b) < 0) {
        b -= tau;
    }
    for (double fa = f(period, a), fb = f(period, b); fabs(b - a) > tolerance;) {
        const double c = a + (a - b) * fa / (fb - fa);
        const double fc = f(period, c);
        a = fc * fb <= 0 ? b : a;
        fa = fc * fb <= 0 ? fb : fa / 2;
        b = c;
        fb = fc;
    }
    return exp(a / 2);
}

Glicko glicko_update(Glicko player, const GlickoGame *games, int count) {
    const double mu = (player.rating - centre) / scale;
    const double phi = player.deviation / scale;
    double information = 0;
    double surprise = 0;
    for (const GlickoGame *game = games; game < games + count; game++) {
        const double g = 1 / sqrt(1 + 3 * pow(game->deviation / scale / M_PI, 2));
        const double expected = 1 / (1 + exp(-g * (mu - (game->rating - centre) / scale)));
        information += g * g * expected * (1 - expected);
        surprise += g * (game->score - expected);
    }
    const double sigma = new_volatility((Period){
        pow(surprise / information, 2), phi * phi + 1 / information, 2 * log(player.volatility)});
    const double variance = 1 / (1 / (phi * phi + sigma * sigma) + information);
    return (Glicko){centre + scale * (mu + variance * surprise), scale * sqrt(variance), sigma};
}

Glicko glicko_idle(Glicko player, double periods, double most) {
    const double widened = hypot(player.deviation, scale * player.volatility * sqrt(periods));
    player.deviation = fmax(player.deviation, fmin(widened, most));
    return player;
}
