#include "solver/order_weights.h"

const Network order_network = {
#include "solver/order_weights.inc"
};
