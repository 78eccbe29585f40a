#include "solver/weights.h"

const Network order_network = {
#include "solver/weights.inc"
};
