// All that you edit. The motors' and sensors' pins come from the rig file.
#pragma once

#define ROBOT_ID "cat"

#define WIFI_NAME "my-network"
#define WIFI_PASSWORD "my-password"

#define BROKER_HOST "192.168.1.10"
#define BROKER_PORT 1883
// nullptr for a broker that asks for none.
#define BROKER_USER nullptr
#define BROKER_PASSWORD nullptr
// For TLS, the PEM certificate of the broker's authority.
// #define BROKER_CA "-----BEGIN CERTIFICATE-----\n" ...

// Change both if the rig file gives the link a `topic`. The client id is the topic with "-" for "/".
#define BASE_TOPIC "twinrig/" ROBOT_ID
#define CLIENT_ID "twinrig-" ROBOT_ID

// The lidar's TX goes to GPIO 16, and its RX, if it has one, to GPIO 17.
#define LIDAR_BAUD 230400
