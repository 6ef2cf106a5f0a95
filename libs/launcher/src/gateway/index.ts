export { capLog, isBackgroundGateway, logPath } from './background.ts';
export { GatewayClient, GatewayError, NoGatewayError } from './client.ts';
export { connectGateway, findLocalGateway, localUrl, type ConnectOptions } from './connect.ts';
export { stopLocalGateway } from './stop.ts';
export { forgetGateway, recordGateway } from './record.ts';
export { HomeSecret } from './secret.ts';
export { VERSION, type GatewayStatus } from './status.ts';
export { openTicket, splitTicket, ticketPath, type Ticket } from './ticket.ts';
export {
  CHATGPT_URL,
  configuredUpstreams,
  isAddressOf,
  VENDOR_URLS,
  type UpstreamUrls,
  type Vendor,
} from './upstreams.ts';
