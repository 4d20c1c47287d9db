// Opens WebKitGTK, which shares its engine with Safari, on a display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram } from './browser.js';

/** @param {string} home a folder for the profile and the downloads */
export async function launchWebKit(home) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.on('exit', () => screen.kill());
  const display = Number(await once(screen.stdout, 'data'));

  const port = await findFreePort('127.0.0.1');
  const service = new DriverService(findProgram('webkit'), {
    hostname: '127.0.0.1',
    port,
    args: [`--port=${port}`, '--host=127.0.0.1'],
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${display}`, LANG: 'C.UTF-8' },
  });
  const stopServers = async () => {
    await service.kill();
    screen.kill();
  };
  try {
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    return { driver, close: () => driver.quit().finally(stopServers) };
  } catch (error) {
    await stopServers();
    throw error;
  }
}
